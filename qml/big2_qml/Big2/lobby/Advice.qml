import QtQuick
import "../controls"

// Why no table may have been found, the likeliest cause first.
Panel {
    id: root

    required property bool offline

    objectName: "advice"
    title: offline ? qsTr("This device is on no network") : qsTr("No table yet. Still looking.")

    Remark {
        iconName: "people"
        text: root.offline ? "" : qsTr("One of you hosts a table, and it appears here for the others.")
    }
    Remark {
        iconName: "wifi"
        text: qsTr("Everyone must be on the same Wi-Fi, or on one phone’s hotspot. No internet is needed.")
    }
    Remark {
        iconName: "wifi-off"
        text: root.offline ? "" : qsTr("Hotel, café and guest Wi-Fi often keep devices apart. Use a phone’s hotspot instead.")
    }
    Remark {
        iconName: "warning"
        text: root.offline ? "" : qsTr("Allow Big 2 on the local network and through the host’s firewall, and pause any VPN. Or try the code on the host’s screen.")
    }
}
