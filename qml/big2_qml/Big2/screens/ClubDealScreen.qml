pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../club"
import "../controls"
import "../lobby"

// One deal of an event: a hand, and what everybody who held it made of it.
Page {
    id: root

    required property string eventId
    required property int round
    required property int deal
    readonly property ComparisonViewModel comparison: app.online.club.comparison
    readonly property ShownComparison shown: comparison.shown

    objectName: "clubDealScreen"
    fills: true
    showsSide: shown.exists
    Component.onCompleted: comparison.open(eventId, round, deal)

    side: Panel {
        Layout.fillHeight: true
        title: qsTr("The hands")
        tint: Theme.lacquer
        fills: true

        Repeater {
            model: root.shown.hands

            Swatch {
                id: hand

                required property int index
                required property ShownCards modelData

                objectName: `hand:${index}`
                pictureHeight: 36 * Theme.dp * Theme.cardAspect
                text: index === root.shown.ownSeat ? qsTr("Your cards") : qsTr("Seat %1").arg(index + 1)
                lit: index === root.shown.seat
                Accessible.description: modelData.spoken
                onClicked: root.comparison.chooseSeat(index)

                CardStrip {
                    anchors.centerIn: parent
                    width: Math.min(implicitWidth, parent.width)
                    cardWidth: Math.min(parent.height / Theme.cardAspect, 46 * Theme.dp)
                    cards: hand.modelData.cards
                }
            }
        }
    }
    mainAction: MainButton {
        objectName: "done"
        focus: true
        text: qsTr("Done")
        onClicked: root.back()
    }

    Problem {
        objectName: "clubProblem"
        text: root.app.online.club.problem || (root.shown.alarming ? root.shown.assurance : "")
    }
    CardStrip {
        Layout.fillWidth: true
        Layout.maximumWidth: implicitWidth
        Layout.alignment: Qt.AlignHCenter
        cardWidth: (Theme.phone ? 48 : 92) * Theme.dp
        cards: root.shown.hand.cards
        spoken: root.shown.hand.spoken
    }
    Repeater {
        model: root.shown.holders

        HolderRow {
            onToggled: root.comparison.toggle(modelData.id)
            onReviewWanted: root.open("Review", { matchId: root.comparison.lendToCoach(modelData.id), deal: 1, title: `${modelData.person.name} · ${root.title}` })
        }
    }
    Remark {
        objectName: "assurance"
        iconName: "check"
        text: root.shown.alarming ? "" : root.shown.assurance
    }
    Item { Layout.fillHeight: true }
}
