pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "../club"
import "../controls"
import "../lobby"
import "../online"
import "../social"

// One screen for each stage of `online`: no server, connecting, trouble, signing in, the hub
// and searching. For a member of a club, the hub opens on that club.
Page {
    id: root

    readonly property OnlineViewModel online: app.online
    readonly property string stage: online.stage
    readonly property bool signedIn: stage === "hub" || stage === "searching"
    readonly property bool seated: stage === "hub" && online.me.seated
    readonly property bool unconnected: stage === "no-server" || stage === "trouble"
    readonly property bool cancellable: stage === "browser" || stage === "searching"
    readonly property ShownClub club: online.club.current
    property bool outsideClub
    readonly property bool inClub: stage === "hub" && !seated && club.exists && !outsideClub
    readonly property bool returning: current && online.club.returningTo !== ""

    function returnToEvent() {
        const eventId = online.club.returningTo;
        online.club.returnTo("");
        if (eventId !== "")
            open("ClubEvent", { eventId });
    }

    objectName: "onlineScreen"
    title: inClub ? club.name : qsTr("Play online")
    fills: true
    showsSide: unconnected ? !Theme.portrait : stage === "sign-in" || stage === "hub" && !seated
    leave: () => {
        if (stage === "browser") {
            online.login.cancel();
        } else if (stage === "searching") {
            online.stopSearching();
        } else if (current) {
            online.exit();
            back();
        }
    }
    onStageChanged: {
        body.scrollTo(0);
        const stack = T.StackView.view;
        if (stack?.find(screen => screen === root) && stack.get(stack.depth - 1) !== root)
            stack.pop(root);
    }
    onReturningChanged: if (returning) Qt.callLater(returnToEvent)
    Component.onCompleted: online.enter()

    tools: [
        IconButton {
            objectName: "clubs"
            visible: root.inClub
            iconName: "menu"
            text: qsTr("My clubs")
            onClicked: clubs.open()
        },
        FaceButton {
            objectName: "account"
            visible: root.stage === "hub" && !(root.inClub && Theme.narrow)
            avatar: root.online.me.person.avatar
            picture: root.online.me.person.picture
            text: root.online.me.person.name
            Accessible.name: qsTr("Your account, %1").arg(text)
            onClicked: root.open("OnlineAccount", {})
        }
    ]
    side: Loader {
        Layout.fillWidth: true
        Layout.fillHeight: true
        active: root.showsSide
        sourceComponent: root.unconnected ? noConnection : root.stage === "sign-in" ? welcome : root.inClub ? company : openTables
    }
    actions: [
        Button {
            objectName: "otherGames"
            Layout.fillWidth: true
            visible: root.inClub
            iconName: "globe"
            text: Theme.low ? "" : qsTr("Outside the club")
            Accessible.name: qsTr("Outside the club")
            onClicked: root.outsideClub = true
        },
        Button {
            objectName: "goBack"
            Layout.fillWidth: true
            Layout.maximumWidth: Theme.portrait ? Infinity : root.sideWidth
            visible: root.cancellable
            text: qsTr("Cancel")
            onClicked: root.leave()
        },
        Button {
            objectName: "giveUp"
            Layout.fillWidth: true
            Layout.maximumWidth: Theme.portrait ? Infinity : root.sideWidth
            visible: root.seated
            enabled: root.online.connected
            text: qsTr("Give up the seat")
            onClicked: givingUp.open()
        },
        Button {
            objectName: "facebook"
            Layout.fillWidth: true
            visible: root.stage === "sign-in" && root.online.facebook
            text: Theme.low ? "Facebook" : qsTr("Continue with Facebook")
            onClicked: root.online.login.continueWithFacebook()
        }
    ]
    mainAction: [
        StageButton {
            objectName: "pasteInvite"
            visible: root.stage === "no-server" || root.stage === "sign-in" && root.online.uninvited
            text: qsTr("Paste an invite")
            onClicked: pasting.ask(false)
        },
        StageButton {
            objectName: "retry"
            visible: root.stage === "trouble"
            text: qsTr("Try again")
            onClicked: root.online.login.begin()
        },
        StageButton {
            objectName: "guest"
            visible: root.stage === "sign-in" && !root.online.uninvited
            text: qsTr("Continue as a guest")
            onClicked: root.online.login.playAsGuest()
        },
        StageButton {
            objectName: "quickMatch"
            visible: root.stage === "hub" && !root.seated && !root.inClub
            enabled: root.online.connected
            text: qsTr("Find a match")
            onClicked: root.online.quickMatch()
        },
        StageButton {
            objectName: "clubAction"
            visible: root.inClub
            enabled: root.online.connected
            text: !root.club.live.exists ? qsTr("Play now") : root.club.live.duplicate ? qsTr("Go to the event") : qsTr("Join the table")
            onClicked: {
                if (!root.club.live.exists)
                    root.online.club.playNow();
                else if (root.club.live.duplicate)
                    root.open("ClubEvent", { eventId: root.club.live.id });
                else
                    root.online.join(root.club.live.id);
            }
        },
        StageButton {
            objectName: "rejoin"
            visible: root.seated
            enabled: root.online.connected
            text: qsTr("Back to your seat")
            onClicked: root.online.rejoin()
        },
        StageButton {
            objectName: root.online.search.botsOffered ? "acceptBots" : ""
            visible: root.stage === "searching"
            enabled: root.online.search.botsOffered && !root.online.search.botsAccepted
            text: qsTr("Play with bots")
            onClicked: root.online.acceptBots()
        }
    ]

    component StageButton: MainButton { focus: visible && enabled }

    Problem {
        objectName: "onlineProblem"
        Layout.margins: Theme.gap / 2
        text: root.signedIn && !root.online.connected ? qsTr("Reconnecting…") : root.stage === "trouble" ? "" : root.online.problem || root.online.club.problem || root.online.social.problem
    }
    ServerNotice { text: root.online.notice }
    Invited { online: root.online }
    FriendRequest { online: root.online }
    // In portrait the explanation comes before the ways forward.
    Loader {
        Layout.fillWidth: true
        Layout.fillHeight: !Theme.phone
        active: root.unconnected && Theme.portrait
        visible: active
        sourceComponent: noConnection
    }
    Loader {
        Layout.fillWidth: true
        Layout.fillHeight: true
        sourceComponent: root.unconnected ? otherWays : root.inClub ? diary : ({ "sign-in": signIn, hub, searching })[root.stage] ?? waiting
    }

    Component {
        id: noConnection

        NoConnection {
            online: root.online
            avatar: root.app.settings.avatar
        }
    }
    Component {
        id: otherWays

        OtherWays {
            view: root
            onAddressWanted: pasting.ask(true)
            onOwnServerWanted: ownServer.open()
        }
    }
    Component {
        id: waiting

        Waiting {
            online: root.online
            avatar: root.app.settings.avatar
        }
    }
    Component {
        id: signIn

        SignIn { settings: root.app.settings }
    }
    Component {
        id: welcome

        Welcome {
            online: root.online
            onAddressWanted: pasting.ask(true)
            onCodeWanted: signingIn.open()
        }
    }
    Component {
        id: hub

        Hub {
            view: root
            onClubWanted: root.club.exists ? root.outsideClub = false : clubs.open()
        }
    }
    Component {
        id: diary

        Diary { view: root }
    }
    Component {
        id: company

        Company { view: root }
    }
    Component {
        id: openTables

        OpenTables {
            view: root
            onPasteWanted: pasting.ask(false)
            onAddressWanted: pasting.ask(true)
        }
    }
    Component {
        id: searching

        Searching { online: root.online }
    }
    ClubsSheet {
        id: clubs

        view: root
        onPasteWanted: pasting.ask(false)
    }
    Connections {
        target: root.online.club

        function onDone() {
            root.outsideClub = false;
        }
    }
    PasteSheet {
        id: pasting

        online: root.online
    }
    SignInCodeSheet {
        id: signingIn

        online: root.online
    }
    OwnServerSheet {
        id: ownServer

        online: root.online
        onAddressWanted: pasting.ask(true)
    }
    ConfirmSheet {
        id: givingUp

        title: qsTr("Give up your seat?")
        text: qsTr("If a match is on, a bot plays it out and you come last.")
        confirmText: qsTr("Give up the seat")
        onConfirmed: root.online.leaveTable()
    }
}
