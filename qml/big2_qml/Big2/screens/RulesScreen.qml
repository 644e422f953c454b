pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import Big2.Backend
import "../controls"
import "../rules"

Page {
    id: root

    readonly property RulesEditorViewModel editor: app.setup.editor
    readonly property var form: editor.form
    // Strings, which change only with the group: new lists would make the panels anew at each edit.
    readonly property string commonKeys: form.common.join(" ")
    readonly property string rareKeys: form.rare.join(" ")
    readonly property int rareChanges: form.changes.filter(change => form.rare.includes(change.key)).length
    property bool unfolded

    function show(group: string) {
        unfolded = false;
        editor.showGroup(group);
        body.scrollTo(0);
    }

    objectName: "rulesScreen"
    title: qsTr("House rules")
    maxWidth: 800 * Theme.dp

    tools: [
        IconButton {
            objectName: "shareRules"
            iconName: "share"
            text: qsTr("Share or import rules")
            onClicked: root.open("ShareRules", {})
        },
        IconButton {
            objectName: "rulesHelp"
            iconName: "help"
            text: qsTr("How to play")
            onClicked: root.open("Help", {})
        }
    ]
    actions: Segmented {
        objectName: "group"
        label: qsTr("Groups of options")
        options: root.form.groups.map(group => Theme.narrow && group.value === "straights" ? { value: group.value, text: qsTr("Runs") } : group)
        value: root.editor.group
        onChosen: group => root.show(group)
    }

    RulesSummary {
        view: root
        form: root.form
        onOptionWanted: (group, key) => {
            root.show(group);
            root.unfolded = root.form.rare.includes(key);
            seek.key = key;
            seek.start();
        }
    }
    Options {
        id: common

        model: root.commonKeys.split(" ")
    }
    Button {
        objectName: "moreOptions"
        Layout.fillWidth: true
        iconName: root.unfolded ? "up" : "down"
        text: root.unfolded ? qsTr("Fewer options") : root.rareChanges ? qsTr("More options (%1 changed)").arg(root.rareChanges) : qsTr("More options")
        detail: root.unfolded ? "" : root.form.rare.map(key => root.form.options[key].title).join(" · ")
        onClicked: root.unfolded = !root.unfolded
    }
    Options {
        id: rare

        model: root.unfolded ? root.rareKeys.split(" ") : []
    }

    // Waits for the panels to be laid out.
    Timer {
        id: seek

        property string key

        interval: 50
        onTriggered: {
            const panel = common.itemAt(root.form.common.indexOf(key)) ?? rare.itemAt(root.form.rare.indexOf(key));
            root.body.scrollTo(panel?.y ?? 0);
        }
    }
    Connections {
        target: root.editor

        function onDraftNamed(name: string) {
            keptAs.text = qsTr("You had other unsaved changes. They are now saved as “%1”.").arg(name);
            kept.open();
        }
    }
    Sheet {
        id: kept

        title: qsTr("Your earlier changes are kept")

        actions: Button {
            objectName: "understood"
            Layout.fillWidth: true
            focus: true
            primary: true
            text: qsTr("OK")
            onClicked: kept.close()
        }

        Paragraph {
            id: keptAs

            font.pixelSize: Theme.fontBody
        }
    }

    component Options: Repeater {
        OptionPanel {
            required property string modelData

            editor: root.editor
            form: root.form
            key: modelData
        }
    }
}
