pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Big2
import Big2.Backend
import "controls"

// Builds the screen of the next table out of sight and between frames, so that it opens at once.
Item {
    id: root

    required property AppViewModel app
    // Nothing more urgent is being loaded or shown.
    required property bool idle
    readonly property url address: Qt.resolvedUrl("screens/TableScreen.qml")
    property Component compiled
    property Loader next
    // All screens show the same view models, so the next waits until this one has gone.
    property Loader taken

    // On another thread.
    function compile() {
        compiled = Qt.createComponent(address, Component.Asynchronous);
    }

    function take(): View {
        const holder = next ?? build(false);
        holder.asynchronous = false;
        taken = holder;
        next = null;
        const screen = holder.item as View;
        screen.origin = Theme.lastTap;
        screen.T.StackView.removed.connect(() => holder.destroy());
        return screen;
    }

    function build(asynchronous: bool): Loader {
        app.table.clear();
        const holder = holders.createObject(root, { asynchronous }) as Loader;
        holder.setSource(address, { app });
        return holder;
    }

    objectName: "nextTable"
    visible: false

    Component {
        id: holders

        BackgroundLoader { anchors.fill: parent }
    }
    Timer {
        interval: 100
        running: root.idle && !root.next && !root.taken
        onTriggered: root.next = root.build(true)
    }
}
