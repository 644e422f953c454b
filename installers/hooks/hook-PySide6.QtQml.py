from installers.qt_parts import collect

hiddenimports, binaries, datas = collect(__file__)
