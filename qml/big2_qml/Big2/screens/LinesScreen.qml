pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../coach"
import "../controls"
import "../controls/keys.js" as Key

// The player's move and the better one, each played to the end of the deal with all hands open.
Page {
    id: root

    readonly property LinesViewModel lines: app.coach.lines
    readonly property LinesPage page: lines.page
    readonly property bool over: page.showsBetter && page.atEnd
    readonly property bool stepsOnTop: !Theme.portrait && Theme.window.height < 700
    property bool playing: true

    function step(by: int) {
        playing = false;
        lines.step(by);
    }

    function watch(better: bool) {
        playing = true;
        lines.choose(better);
    }

    component LineTile: Pressable {
        id: tile

        required property PlayedLine line
        required property bool better
        readonly property bool lit: root.page.showsBetter === better

        objectName: better ? "betterLine" : "ownLine"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        padding: Theme.snugMargin
        radius: Theme.radius
        Accessible.description: `${line.move.spoken}. ${line.result}, ${line.score}`
        Accessible.checkable: true
        Accessible.checked: lit
        onClicked: root.watch(better)

        background: Surface {
            tint: !tile.lit ? Theme.panel : tile.better ? Theme.indigo : Theme.lacquer
            border.color: tile.lit ? Theme.gold : Qt.lighter(tint, 1.3)
            border.width: tile.lit ? Math.round(2.5 * Theme.dp) : 1

            FocusRing { visible: tile.visualFocus }
        }
        contentItem: ColumnLayout {
            spacing: Theme.gap / 2

            CardsOrPass {
                title: tile.text
                move: tile.line.move
                ink: Theme.text
                roomFor: Theme.portrait ? 0 : 5
            }
            RowLayout {
                Layout.fillHeight: false

                Paragraph { text: tile.line.result }
                Points {
                    points: tile.line.points
                    text: tile.line.score
                }
            }
        }
    }

    objectName: "linesScreen"
    title: qsTr("Both moves, played out")
    fills: true
    showsSide: page.exists
    Component.onCompleted: lines.open()
    T.StackView.onDeactivating: lines.stop()
    Keys.onLeftPressed: event => { if (Key.plain(event)) step(-1); }
    Keys.onRightPressed: event => { if (Key.plain(event)) step(1); }

    side: [
        GridLayout {
            Layout.fillHeight: !Theme.portrait
            columns: Theme.portrait || Theme.low ? 2 : 1
            rowSpacing: Theme.gap
            columnSpacing: Theme.gap
            uniformCellWidths: true

            LineTile {
                text: qsTr("Your move")
                line: root.page.made
                better: false
            }
            LineTile {
                text: qsTr("The better move")
                line: root.page.better
                better: true
            }
        },
        Paragraph {
            objectName: "linesNote"
            text: root.page.note
            color: Theme.text
        },
        Paragraph { text: qsTr("In both, Hard plays on for everyone.") }
    ]
    tools: LayoutItemProxy {
        Layout.fillWidth: false
        target: steps
        visible: root.stepsOnTop
    }
    actions: LayoutItemProxy {
        target: steps
        visible: !root.stepsOnTop
    }
    mainAction: MainButton {
        objectName: "otherCards"
        focus: true
        text: root.page.busy ? qsTr("Dealing…") : qsTr("Try other cards")
        onClicked: {
            root.playing = true;
            root.lines.tryOtherCards();
        }
    }

    // It lingers where a line begins and ends, and hurries over passes.
    Timer {
        interval: Math.max(1, Theme.stepMs * (root.page.atStart || root.page.atEnd ? 2.2 : root.page.passed ? 0.45 : 1))
        running: root.current && root.playing && root.page.exists && !root.over && !root.page.busy
        repeat: true
        onTriggered: root.lines.step(1)
    }
    EmptyState {
        visible: !root.page.exists
        title: qsTr("Dealing…")
    }
    Diagram {
        visible: root.page.exists
        seats: root.page.seats
        raised: root.page.raised
    }
    Label {
        objectName: "lineCaption"
        visible: !Theme.low
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10 * Theme.dp
        text: root.page.atStart ? root.page.trick : [root.page.trick, root.page.caption].filter(Boolean).join(" · ")
    }
    // What moves about with the window's shape.
    Item {
        visible: false

        RowLayout {
            id: steps

            spacing: Theme.gap

            IconButton {
                objectName: "stepBack"
                enabled: root.page.exists && !root.page.atStart
                iconName: "back"
                text: qsTr("One move back")
                onClicked: root.step(-1)
            }
            Button {
                objectName: "playLines"
                Layout.fillWidth: true
                enabled: root.page.exists
                iconName: root.over ? "restart" : root.playing ? "pause" : "play"
                text: root.over ? qsTr("Watch again") : root.playing ? qsTr("Pause") : qsTr("Watch")
                onClicked: root.over ? root.watch(false) : root.playing = !root.playing
            }
            IconButton {
                objectName: "stepOn"
                enabled: root.page.exists && !root.over
                iconName: "forward"
                text: qsTr("One move on")
                onClicked: root.step(1)
            }
        }
    }
}
