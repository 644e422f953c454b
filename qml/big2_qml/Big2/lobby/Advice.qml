import QtQuick
import Big2
import "../controls"

// How nearby play works or, once the search is `stuck`, why it may be: the likeliest cause first.
Panel {
    id: root

    required property bool stuck

    objectName: stuck ? "advice" : ""
    title: stuck ? qsTr("Can’t see a friend’s table?") : qsTr("How it works")
    tint: Theme.indigo
    fills: true

    Step {
        iconName: "wifi"
        title: qsTr("Share one network")
        text: qsTr("Everyone must be on the same Wi-Fi, or on one phone’s hotspot. No internet is needed.")
    }
    Step {
        iconName: "people"
        title: qsTr("One of you hosts")
        text: qsTr("Their table appears here. A phone with no app joins by its QR code.")
    }
    Step {
        visible: !root.stuck
        iconName: "bot"
        title: qsTr("Two are enough")
        text: qsTr("Bots take the free seats.")
    }
    Step {
        visible: root.stuck
        iconName: "wifi-off"
        title: qsTr("Away from home?")
        text: qsTr("Hotel, café and guest Wi-Fi often keep devices apart. Use a phone’s hotspot instead.")
    }
    Step {
        visible: root.stuck
        iconName: "warning"
        title: qsTr("Still nothing?")
        text: qsTr("Allow Big 2 on the local network and through the host’s firewall, and pause any VPN. Or try the code on the host’s screen.")
    }
}
