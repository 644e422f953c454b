import QtQuick
import "../controls"

// Asks the server again and again, while a screen is on top and there is a connection.
Timer {
    required property View view

    interval: 4000
    repeat: true
    triggeredOnStart: true
    running: view.current && view.app.online.connected
}
