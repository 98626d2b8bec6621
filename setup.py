"""Builds the Cython extensions. They are optional: without a C compiler the rest still installs."""

from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

SOURCES = sorted(Path("ai").rglob("*.pyx"))
HEADERS = sorted(Path("ai").rglob("*.h"))
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "cdivision": True,
    "auto_pickle": False,
}
# No -march: wider instructions are chosen at run time. No fused multiply-adds: results would then
# depend on the processor.
GNU_FLAGS = ["-O3", "-g0", "-ffp-contract=off", "-fno-wrapv"]
FLAGS = {
    "msvc": ["/O2", "/fp:precise"],
    # GCC on Windows spills AVX registers to a stack that it has not aligned for them.
    "mingw32": [*GNU_FLAGS, "-Wa,-muse-unaligned-vector-move"],
}


class BuildWithFlags(build_ext):
    def build_extensions(self) -> None:
        for extension in self.extensions:
            extension.extra_compile_args = FLAGS.get(self.compiler.compiler_type, GNU_FLAGS)
            if self.compiler.compiler_type == "mingw32":
                extension.extra_link_args = ["-static-libgcc"]  # for thread-local storage
        super().build_extensions()


def extensions() -> list[Extension]:
    modules = cythonize(
        [
            Extension(
                ".".join(source.with_suffix("").parts),
                [source.as_posix()],
                include_dirs=sorted({header.parent.as_posix() for header in HEADERS}),
                depends=[header.as_posix() for header in HEADERS],
            )
            for source in SOURCES
        ],
        build_dir="build/cython",
        compiler_directives=DIRECTIVES,
    )
    for module in modules:
        module.optional = True  # cythonize does not carry this over.
    return modules


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildWithFlags})
