import QtQuick

// Stands for the Sheet declared in it, which is built when it is first opened.
Loader {
    default property Component sheet
    readonly property bool showing: (item as Sheet)?.visible ?? false

    function open() {
        active = true;
        (item as Sheet).open();
    }

    active: false
    sourceComponent: sheet
}
