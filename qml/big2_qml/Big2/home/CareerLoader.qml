import QtQuick
import Big2
import Big2.Backend

// Fades `file` in once the career has been read. Its types do not exist in the first frames.
Loader {
    required property AppViewModel app
    required property url file
    readonly property bool ready: app.career !== null

    function load() {
        if (ready)
            setSource(file, { career: app.career });
    }

    opacity: item ? 1 : 0
    onReadyChanged: load()
    Component.onCompleted: load()

    Behavior on opacity { NumberAnimation { duration: Theme.slide } }
}
