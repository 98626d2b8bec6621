"""In place of the usual hook, which adds every module and colour maps under other licences."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("pyqtgraph", includes=["icons/*.png", "icons/*.svg"])
