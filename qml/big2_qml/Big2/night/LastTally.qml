import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"

// Opens the tally of the last table that the player left.
Button {
    id: root

    required property View view
    property bool online
    readonly property TallyViewModel tally: view.app.visit.tally
    readonly property string occasion: online ? tally.lastOnline : tally.lastNearby

    objectName: "lastTally"
    Layout.alignment: Qt.AlignHCenter
    visible: occasion !== ""
    iconName: "trophy"
    text: qsTr("Last tally")
    font.pixelSize: Theme.fontSmall
    Accessible.description: occasion
    onClicked: {
        tally.showLast(online);
        view.open("Tally", {});
    }
}
