pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Big2
import "../controls"

// Suits or runs, highest first, to be put in order.
OptionControl {
    id: root

    readonly property real pitch: Theme.target + 10 * Theme.dp
    // The place that is being dragged from and the one it hovers over, or -1.
    property int lifted: -1
    property int landing: -1

    // Rows are moved, not made anew, so that they slide and keep the keyboard's focus.
    function follow() {
        const names = option.items.map(item => item.id);
        for (let at = rows.count - 1; at >= 0; at--) {
            if (!names.includes(rows.get(at).name))
                rows.remove(at);
        }
        names.forEach((name, place) => {
            let at = place;
            while (at < rows.count && rows.get(at).name !== name)
                at++;
            if (at === rows.count)
                rows.insert(place, { name: name });
            else if (at !== place)
                rows.move(at, place, 1);
        });
    }

    function placeOf(index: int): int {
        if (lifted < 0)
            return index;
        if (index > lifted)
            return index <= landing ? index - 1 : index;
        return index >= landing ? index + 1 : index;
    }

    onOptionChanged: follow()
    Component.onCompleted: follow()

    ListModel { id: rows }

    Paragraph {
        text: qsTr("Highest at the top. Drag one by its handle, or use the arrows.")
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: rows.count * root.pitch

        Repeater {
            model: rows

            OrderRow {
                required property int index
                required property string name

                objectName: `${root.key}:${name}`
                width: parent?.width ?? 0
                height: root.pitch - 4 * Theme.dp
                restY: root.placeOf(index) * root.pitch
                lowestY: (rows.count - 1) * root.pitch
                entry: root.option.items.find(item => item.id === name) ?? { text: "", hand: { cards: [], spoken: "" } }
                first: index === 0
                last: index === rows.count - 1
                removable: root.option.removable
                onCarried: {
                    root.lifted = index;
                    root.landing = Math.round(y / root.pitch);
                }
                onDropped: {
                    const landing = root.landing;
                    root.lifted = root.landing = -1;
                    if (landing >= 0)
                        root.editor.move(root.key, name, landing);
                }
                onNudged: by => root.editor.move(root.key, name, index + by)
                onRemoved: root.editor.setRun(name, false)
            }
        }
    }
    Paragraph {
        visible: spare.count > 0
        text: qsTr("These runs do not count. Tap one to add it.")
    }
    Flow {
        Layout.fillWidth: true
        visible: spare.count > 0
        spacing: Theme.gap / 2

        Repeater {
            id: spare

            model: root.option.spare.length

            Chip {
                required property int index
                readonly property var run: root.option.spare[index] ?? {}

                objectName: `addRun:${run.id}`
                iconName: "plus"
                text: run.text ?? ""
                Accessible.name: qsTr("Add %1").arg(text)
                onClicked: root.editor.setRun(run.id, true)
            }
        }
    }
}
