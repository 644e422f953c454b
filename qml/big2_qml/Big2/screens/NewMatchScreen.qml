pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../setup"

Page {
    id: root

    readonly property SetupViewModel setup: app.setup

    objectName: "newMatchScreen"
    title: qsTr("New match")
    fills: true
    sideWidth: Math.round(0.4 * width)

    // A phone has no room for the lengths' pictures.
    tools: LengthChoice {
        Layout.fillWidth: false
        Layout.preferredWidth: root.sideWidth
        visible: Theme.low && !Theme.narrow
        setup: root.setup
    }

    side: Panel {
        Layout.fillHeight: true
        title: Theme.phone ? "" : qsTr("Opponents")
        tint: Theme.lacquer
        fills: true

        OpponentsTable {
            Layout.fillWidth: true
            Layout.fillHeight: true
            setup: root.setup
            ownAvatar: root.app.settings.avatar
        }
        Segmented {
            objectName: "level"
            label: qsTr("Opponents")
            options: [
                { value: "easy", text: qsTr("Easy") },
                { value: "medium", text: qsTr("Medium") },
                { value: "hard", text: qsTr("Hard") }
            ]
            value: root.setup.sharedLevel
            onChosen: value => root.setup.setLevel(value)
        }
        Paragraph {
            visible: !Theme.phone
            text: qsTr("Tap a bot to give it a level of its own. Bots see only their own cards, and never team up.")
        }
    }

    mainAction: MainButton {
        objectName: "deal"
        focus: true
        text: qsTr("Deal the cards")
        Accessible.description: root.setup.summary
        onClicked: root.app.solo.play()
    }

    Panel {
        Layout.fillHeight: true
        title: Theme.phone ? "" : qsTr("Rules")
        fills: true

        RulesChoice {
            view: root
            pictured: true
        }
    }
    LengthChoice {
        visible: Theme.narrow
        setup: root.setup
    }
    Panel {
        visible: !Theme.phone
        title: qsTr("Length")

        RowLayout {
            spacing: Theme.gap

            Repeater {
                model: Theme.phone ? null : root.setup.lengths

                Swatch {
                    id: length

                    required property NumberOption modelData

                    objectName: `length:${modelData.value}`
                    pictureHeight: 48 * Theme.dp
                    text: modelData.text
                    lit: modelData.value === root.setup.deals
                    onClicked: root.setup.setDeals(modelData.value)

                    // A card for each deal, up to a dozen.
                    CardFan {
                        anchors.fill: parent
                        cards: Array(Math.min(12, length.modelData.value)).fill(-1)
                        spread: 7
                        inBackground: true
                    }
                }
            }
        }
    }
    Paragraph {
        visible: root.app.solo.canContinue && !Theme.phone
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Your unfinished match is kept. You can go back to it from the home screen.")
    }
}
