import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"

// The player's face, name and rating, and the way to their profile. A newcomer is asked for a name.
Pressable {
    id: root

    required property View view
    readonly property SettingsViewModel settings: view.app.settings
    readonly property string rating: view.app.profile?.page.line ?? ""
    readonly property bool newcomer: settings.name === "" && !(view.app.profile?.page.earned || rating)
    readonly property bool shown: view.current

    objectName: "you"
    text: settings.name || qsTr("Welcome")
    fill: "transparent"
    rightPadding: Theme.gap
    Accessible.description: offer.text
    onShownChanged: if (shown) view.app.profile?.refresh()
    onClicked: {
        if (!newcomer)
            return view.open("Profile", {});
        if (!sheet.item)
            sheet.setSource("YouSheet.qml", { settings: settings });
        (sheet.item as Sheet).open();
    }

    contentItem: RowLayout {
        spacing: Theme.gap

        Avatar {
            Layout.preferredWidth: Theme.phone ? Theme.target : 68 * Theme.dp
            Layout.preferredHeight: Layout.preferredWidth
            avatar: root.settings.avatar
        }
        ColumnLayout {
            spacing: 0

            Heading {
                Layout.fillWidth: true
                text: root.text
                Accessible.ignored: true
            }
            Label {
                id: offer

                Layout.fillWidth: true
                text: root.newcomer ? qsTr("Name, picture, text size") : root.rating || qsTr("Your profile")
                color: Theme.gold
                font.pixelSize: Theme.fontSmall
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 12 * Theme.dp
                Accessible.ignored: true
            }
        }
    }

    Loader { id: sheet }
}
