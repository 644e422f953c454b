import QtQuick
import Big2

Item {
    id: root

    implicitWidth: 100
    implicitHeight: width * Theme.cardAspect

    Picture {
        // The SVG's clear margin is what smooths the edges of a turned card.
        anchors.centerIn: parent
        anchors.alignWhenCentered: false
        width: root.width * 108 / 100
        height: root.height * 148 / 140
        file: root.width < 56 ? "back-small" : "back"
    }
}
