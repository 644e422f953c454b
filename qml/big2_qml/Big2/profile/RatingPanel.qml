import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// The player's face and rating, over its graph.
Panel {
    id: root

    required property ProfilePage page
    required property int avatar

    Layout.fillHeight: true
    fills: true
    tint: Theme.indigo

    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.margin

        Avatar {
            Layout.preferredWidth: (Theme.phone ? 64 : 108) * Theme.dp
            Layout.preferredHeight: Layout.preferredWidth
            avatar: root.avatar
        }
        ColumnLayout {
            spacing: 2 * Theme.dp

            RowLayout {
                visible: root.page.rating !== ""
                spacing: Theme.gap

                Figure {
                    objectName: "rating"
                    Layout.alignment: Qt.AlignBaseline
                    text: root.page.rating
                    color: Theme.gold
                    font.pixelSize: Theme.fontHuge
                    Accessible.name: root.page.line
                }
                Figure {
                    objectName: "margin"
                    Layout.alignment: Qt.AlignBaseline
                    visible: text !== ""
                    text: root.page.margin
                    color: Theme.textSoft
                    Accessible.ignored: true
                }
            }
            Heading {
                objectName: "place"
                Layout.fillWidth: true
                visible: root.page.exists
                text: root.page.place || qsTr("No rating yet")
                font.pixelSize: root.page.place ? Theme.fontLarge : Theme.fontTitle
            }
            Paragraph {
                objectName: "ratingBasis"
                text: root.page.basis
            }
        }
    }
    RatingGraph {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: (Theme.low ? 130 : Theme.narrow ? 170 : 210) * Theme.dp
        course: root.page.graph
    }
}
