import QtQuick

// Builds its item between frames. Never put one inside another: Qt crashes on cancelling both.
Loader {
    id: root

    asynchronous: true
    // Qt would go on building it after its owner was gone.
    Component.onDestruction: active = false

    // Inside a removed delegate, that signal may wait for the garbage collector, which can run in
    // the middle of the building and crash it. But such a delegate leaves the window at once.
    Binding {
        target: root
        property: "active"
        value: false
        when: root.Window.window === null && root.item === null
    }
}
