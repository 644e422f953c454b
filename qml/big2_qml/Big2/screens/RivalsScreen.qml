import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../career"
import "../controls"
import "../controls/keys.js" as Key
import "../results"

Page {
    id: root

    readonly property LadderViewModel ladder: app.career.ladder
    property int chosen: ladder.next
    readonly property LadderRung rung: ladder.rungs.items[chosen]
    property bool showsPrize
    // Beside a locked rival, or a prize just won, the main button leads to the next rival.
    readonly property LadderRung opponent: rung.open && !showsPrize ? rung : ladder.rungs.items[ladder.next]

    function choose(index: int) {
        chosen = Math.max(0, Math.min(ladder.rungs.count - 1, index));
        showsPrize = false;
    }

    objectName: "rivalsScreen"
    title: qsTr("Rivals")
    fills: true
    sideWidth: Math.max(Theme.sideWidth, Theme.low ? 0.42 * width : 0)
    Component.onCompleted: {
        if (!ladder.takeClimb())
            return;
        showsPrize = ladder.rungs.items[ladder.beaten - 1].prize.exists;
        if (showsPrize)
            chosen = ladder.beaten - 1;
        confetti.fall();
        if (!Theme.reducedMotion)
            climb.start();
    }
    Keys.onLeftPressed: event => { if (Key.plain(event)) choose(chosen - 1); }
    Keys.onRightPressed: event => { if (Key.plain(event)) choose(chosen + 1); }

    tools: Label {
        objectName: "beaten"
        text: qsTr("Beaten: %1 of %2").arg(root.ladder.beaten).arg(root.ladder.rungs.count)
        color: Theme.textSoft
    }
    side: RivalCard {
        rung: root.rung
        onPrizeWanted: root.ladder.use(rung.prize.id)
    }
    mainAction: MainButton {
        readonly property bool begun: root.ladder.unfinished.includes(root.opponent.id)

        objectName: "playRival"
        focus: true
        text: (begun ? qsTr("Continue against %1") : qsTr("Challenge %1")).arg(root.opponent.name)
        detail: begun || Theme.low ? "" : root.ladder.terms
        onClicked: root.ladder.play(root.opponent.id)
    }

    RivalPath {
        id: path

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: (Theme.low ? 220 : 300) * Theme.dp
        ladder: root.ladder
        chosen: root.chosen
        onPicked: index => root.choose(index)

        NumberAnimation {
            id: climb

            target: path
            property: "reached"
            from: root.ladder.beaten - 1
            to: Number(root.ladder.next)
            duration: Theme.flourish
            easing.type: Easing.InOutQuad
        }
        Shower {
            id: confetti

            anchors.fill: parent
        }
    }
}
