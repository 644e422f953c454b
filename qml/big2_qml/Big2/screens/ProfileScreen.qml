import QtQuick
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../controls"
import "../profile"

Page {
    id: root

    readonly property ProfileViewModel profile: app.profile
    readonly property ProfilePage page: profile.page
    // Home has just read it all, but History, which opens from here, can delete a match.
    property bool covered

    function show(loader: Loader, file: string, properties: var) {
        loader.source = "";
        loader.setSource(file, properties);
        (loader.item as Sheet).open();
    }

    objectName: "profileScreen"
    title: app.settings.name || qsTr("Profile")
    fills: true
    sideWidth: Math.max(Theme.sideWidth, Theme.low ? 0.42 * width : 0)
    T.StackView.onActivated: app.prepare("History")
    T.StackView.onDeactivating: covered = true
    T.StackView.onActivating: if (covered) profile.refresh()

    tools: [
        CornerButton {
            objectName: "editProfile"
            iconName: "edit"
            label: qsTr("Name, picture, text size")
            onClicked: root.show(editor, "../home/YouSheet.qml", { settings: root.app.settings })
        },
        CornerButton {
            objectName: "history"
            iconName: "list"
            label: qsTr("History")
            onClicked: root.open("History", {})
        }
    ]
    side: MedalCase {
        page: root.page
        onChosen: medal => root.show(details, "../profile/MedalSheet.qml", { medal: medal })
    }
    mainAction: MainButton {
        objectName: "profilePlay"
        focus: true
        text: qsTr("Play a match")
        onClicked: root.app.solo.play()
    }

    RatingPanel {
        page: root.page
        avatar: root.app.settings.avatar
    }
    Bests {
        page: root.page
        onChosen: best => root.profile.findDeal(best)
    }
    Item {
        parent: root

        Loader { id: editor }
        Loader { id: details }
        Connections {
            target: details.item

            function onReviewWanted() {
                root.profile.findDeal((details.item as MedalSheet).medal.id);
            }
        }
        Connections {
            target: root.profile

            function onDealFound(matchId: string, deal: int) {
                root.open("Review", { matchId: matchId, deal: deal });
            }
        }
    }
}
