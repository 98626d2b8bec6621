import pytest

from desktop.ui.formats import names_text
from desktop.ui.i18n import use_language


@pytest.mark.parametrize(
    ("language", "names", "text"),
    [
        ("en", ["Shen", "Idris"], "Shen and Idris"),
        ("es", ["Idris", "Shen"], "Idris y Shen"),
        ("es", ["Shen", "Idris"], "Shen e Idris"),
        ("es", ["Pip", "Shen", "Hilda"], "Pip, Shen e Hilda"),
        ("es", ["Shen", "Hierro"], "Shen y Hierro"),
    ],
)
def test_names_are_joined_as_the_language_does(qapp, request, language, names, text):
    request.addfinalizer(lambda: use_language("en"))
    use_language(language)
    assert names_text(names) == text
