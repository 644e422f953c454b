import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

Panel {
    id: root

    required property SettingsViewModel settings

    title: qsTr("Easier to see and use")

    Segmented {
        objectName: "textSize"
        label: qsTr("Text size")
        options: [
            { value: 100, text: qsTr("Normal text") },
            { value: 115, text: qsTr("Large") },
            { value: 130, text: qsTr("Largest") }
        ]
        value: root.settings.textPercent
        onChosen: value => root.settings.textPercent = value
    }
    SwitchRow {
        objectName: "largeCards"
        text: qsTr("Large cards")
        detail: qsTr("Bigger cards with bolder ranks and suits.")
        on: root.settings.largeCards
        onSwitched: on => root.settings.largeCards = on
    }
    SwitchRow {
        objectName: "fourColours"
        text: qsTr("Four-colour suits")
        detail: qsTr("Diamonds are blue and clubs are green.")
        on: root.settings.fourColours
        onSwitched: on => root.settings.fourColours = on
    }
    CardStrip {
        Layout.alignment: Qt.AlignLeft
        cards: [48, 49, 50, 51]
        cardWidth: 40 * Theme.dp
    }
    SwitchRow {
        objectName: "leftHanded"
        text: qsTr("Left-handed")
        detail: qsTr("Puts Play and Pass on the left.")
        on: root.settings.leftHanded
        onSwitched: on => root.settings.leftHanded = on
    }
    SwitchRow {
        objectName: "reducedMotion"
        text: qsTr("Reduced motion")
        detail: qsTr("Cards appear in place instead of flying.")
        on: root.settings.reducedMotion
        onSwitched: on => root.settings.reducedMotion = on
    }
}
