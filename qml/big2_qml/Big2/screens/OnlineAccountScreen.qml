import QtQuick
import QtQuick.Layouts
import Big2
import Big2.art
import Big2.Backend
import "../controls"
import "../lobby"
import "../online"
import "../social"

Page {
    id: root

    readonly property OnlineViewModel online: app.online
    readonly property OwnAccount me: online.me
    readonly property bool hasTools: me.guest && online.social.offered

    objectName: "onlineAccountScreen"
    title: qsTr("Your account")
    fills: true
    sideWidth: Math.round(0.5 * width)

    side: [
        Panel {
            Layout.fillHeight: root.twoPanes
            title: Theme.low ? "" : qsTr("Server: %1").arg(root.online.server)
            fills: true

            Step {
                visible: root.me.guest
                iconName: "person"
                title: qsTr("You are a guest")
                text: {
                    if (root.hasTools)
                        return root.online.account.recoverable ? qsTr("Your recovery code brings this account back if you lose this device.") : qsTr("Without a recovery code, losing this device loses the account.");
                    return root.online.facebook ? qsTr("Link Facebook to keep your history and rating on any device, and to find your friends.") : root.online.facebookNote;
                }
            }
            Step {
                objectName: "keeping"
                iconName: "save"
                title: qsTr("You stay signed in")
                text: root.me.keeping
            }
            Emblem {
                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: !Theme.phone && root.twoPanes
                name: "online"
            }
            GridLayout {
                Layout.fillHeight: false
                columns: Theme.narrow ? 1 : 2
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap
                uniformCellWidths: true

                Button {
                    objectName: "signOut"
                    Layout.fillWidth: true
                    enabled: root.online.connected
                    iconName: Theme.low ? "" : "leave"
                    text: qsTr("Sign out")
                    onClicked: signingOut.open()
                }
                Button {
                    objectName: "deleteAccount"
                    Layout.fillWidth: true
                    enabled: root.online.connected
                    iconName: Theme.low ? "" : "trash"
                    ink: Theme.loss
                    text: qsTr("Delete account")
                    onClicked: deleting.open()
                }
            }
        }
    ]
    mainAction: MainButton {
        readonly property bool links: root.me.guest && root.online.facebook

        objectName: links ? "linkFacebook" : "accountDone"
        focus: true
        text: links ? qsTr("Continue with Facebook") : qsTr("Done")
        onClicked: links ? root.online.login.continueWithFacebook() : root.back()
    }

    PlayerCard {
        Layout.fillHeight: true
        showsFace: !(Theme.low && root.hasTools)
        person: root.me.person
    }
    GuestTools {
        visible: root.hasTools
        online: root.online
        settings: root.app.settings
    }

    ConfirmSheet {
        id: signingOut

        title: qsTr("Sign out?")
        text: {
            if (root.hasTools)
                return root.online.account.recoverable ? qsTr("You will need your recovery code to sign back in.") : qsTr("You have no recovery code. Unless another device is signed in, your rating, friends and matches on this server will be lost.");
            return root.me.guest ? qsTr("A guest cannot sign back in. Your rating and your matches on this server will be lost.") : qsTr("You give up any seat that you have. Your rating and your matches are kept.");
        }
        confirmText: qsTr("Sign out")
        onConfirmed: root.online.login.signOut(false)
    }
    ConfirmSheet {
        id: deleting

        title: qsTr("Delete your account?")
        text: qsTr("Your name, picture, friends, rating and matches are erased from this server for good.")
        confirmText: qsTr("Delete")
        onConfirmed: root.online.login.signOut(true)
    }
}
