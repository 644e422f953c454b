pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"

// Where a friend's code goes, above the challenges that have come before.
Panel {
    id: root

    required property ChallengesViewModel challenges

    function enter() {
        if (challenges.enter(field.text))
            field.clear();
    }

    Layout.fillHeight: true
    title: qsTr("Got a code?")

    RowLayout {
        spacing: Theme.gap

        TextField {
            id: field

            objectName: "challengeField"
            placeholderText: "DEAL-"
            inputMethodHints: Qt.ImhNoPredictiveText | Qt.ImhPreferUppercase
            Accessible.name: qsTr("Challenge code")
            onAccepted: root.enter()
        }
        Button {
            objectName: "enterChallenge"
            iconName: field.length ? "check" : "paste"
            text: field.length ? qsTr("Open") : qsTr("Paste")
            onClicked: {
                if (field.length)
                    root.enter();
                else
                    root.challenges.enter(root.challenges.clipboardText());
            }
        }
    }
    Problem {
        objectName: "challengeProblem"
        text: root.challenges.problem
    }
    Paragraph {
        visible: root.challenges.listed.count === 0
        text: qsTr("Paste the code, or the whole message that it came in. Your friends’ challenges and replies will be listed here.")
    }
    Repeater {
        model: root.challenges.listed

        Pressable {
            id: row

            required property ListedChallenge modelData
            required property int index

            objectName: `challenge:${index}`
            Layout.fillWidth: true
            padding: 8 * Theme.dp
            radius: Theme.radius * 0.75
            fill: modelData.chosen ? Theme.goldWash : Theme.well
            outline: modelData.chosen ? Theme.gold : "transparent"
            text: modelData.verdict
            Accessible.description: modelData.rules
            onClicked: root.challenges.choose(modelData.id)

            contentItem: RowLayout {
                spacing: Theme.gap

                Avatar {
                    implicitWidth: Theme.target
                    avatar: row.modelData.avatar
                }
                ColumnLayout {
                    spacing: 0

                    Paragraph {
                        text: row.text
                        color: Theme.text
                        font.pixelSize: Theme.fontBody
                        font.bold: true
                        Accessible.ignored: true
                    }
                    Paragraph {
                        text: row.modelData.rules
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
