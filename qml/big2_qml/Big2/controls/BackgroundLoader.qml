import QtQuick

// Builds its item between frames.
Loader {
    asynchronous: true
    // Qt would go on building it after its owner was gone.
    Component.onDestruction: active = false
}
