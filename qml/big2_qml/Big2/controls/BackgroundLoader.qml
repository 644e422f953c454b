import QtQuick

// Builds its item between frames. Never put one inside another: Qt crashes on cancelling both.
Loader {
    asynchronous: true
    // Qt would go on building it after its owner was gone.
    Component.onDestruction: active = false
}
