import QtQuick
import Big2
import Big2.Backend
import "../controls"
import "../online"

// Somebody whom the player knows, with the likeliest thing to do about them.
PersonRow {
    id: root

    required property int index
    required property Acquaintance modelData
    required property SocialViewModel social
    // The list is of those who are blocked or muted.
    property bool undoing
    property bool mayInvite
    readonly property string deed: {
        if (undoing)
            return modelData.blocked ? "unblock" : "unmute";
        if (modelData.friendship === "asking")
            return "accept";
        return modelData.mayBefriend ? "add" : modelData.invitable && mayInvite ? "invite" : "";
    }

    signal moreWanted

    objectName: `row:${index}`
    row: modelData.person

    Button {
        readonly property bool spent: root.deed === "invite" && root.modelData.invited

        objectName: `${root.deed}:${root.index}`
        visible: root.deed !== ""
        enabled: !spent
        outline: Theme.gold
        ink: Theme.gold
        text: spent ? qsTr("Invited") : ({
            unblock: qsTr("Unblock"),
            unmute: qsTr("Unmute"),
            accept: qsTr("Accept"),
            add: qsTr("Add"),
            invite: qsTr("Invite")
        })[root.deed] ?? ""
        Accessible.description: root.row.name
        onClicked: {
            const deed = root.deed;
            root.social.choose(root.modelData.id);
            if (deed === "invite")
                root.social.invite(root.modelData.id);
            else if (deed === "unblock")
                root.social.block(false);
            else if (deed === "unmute")
                root.social.mute(false);
            else
                root.social.befriend(true);
        }
    }
    MoreButton {
        objectName: `more:${root.index}`
        visible: root.social.offered
        name: root.row.name
        onClicked: root.moreWanted()
    }
}
