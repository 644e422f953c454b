import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

Panel {
    id: root

    required property PuzzlesViewModel puzzles

    padding: Theme.snugMargin

    RowLayout {
        spacing: Theme.gap

        ColumnLayout {
            spacing: 0

            Heading {
                Layout.fillWidth: true
                text: qsTr("Puzzle rating")
                wrapMode: Text.Wrap
            }
            Paragraph {
                text: root.puzzles.tried ? qsTr("Right at the first try: %1 of %2").arg(root.puzzles.solvedAtOnce).arg(root.puzzles.tried) : qsTr("Puzzles get harder as it rises.")
            }
        }
        Figure {
            objectName: "puzzleRating"
            text: `${root.puzzles.rating}`
            color: Theme.gold
            font.pixelSize: 1.25 * Theme.fontTitle
        }
    }
}
