import QtQuick
import Big2

Item {
    id: root

    property string design: Theme.cardBack

    implicitWidth: 100
    implicitHeight: width * Theme.cardAspect

    Picture {
        // The SVG's clear margin is what smooths the edges of a turned card.
        anchors.centerIn: parent
        anchors.alignWhenCentered: false
        width: root.width * 108 / 100
        height: root.height * 148 / 140
        file: `backs/${root.design}${root.width < 56 ? "-small" : ""}`
    }
}
