pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../lobby"

// Takes standings out of the app: as a link to their page, or as a file for a spreadsheet.
ColumnLayout {
    id: root

    required property StandingsExport exporting
    required property string fileName

    Layout.fillHeight: false
    spacing: Theme.gap

    Remark {
        objectName: "exportOutcome"
        text: root.exporting.outcome
        onTextChanged: if (text !== "") Accessible.announce(text)
    }
    RowLayout {
        spacing: Theme.gap
        uniformCellSizes: true

        CopyButton {
            objectName: "copyStandings"
            Layout.fillWidth: true
            horizontalPadding: 10 * Theme.dp
            font.pixelSize: Theme.fontSmall
            label: qsTr("Copy the link")
            onClicked: root.exporting.copyLink()
        }
        Button {
            objectName: "saveStandings"
            Layout.fillWidth: true
            horizontalPadding: 10 * Theme.dp
            font.pixelSize: Theme.fontSmall
            iconName: "save"
            text: qsTr("Save as CSV")
            onClicked: {
                dialog.source = "";
                dialog.setSource("ExportDialog.qml", { exporting: root.exporting, fileName: root.fileName });
            }

            Loader { id: dialog }
        }
    }
}
