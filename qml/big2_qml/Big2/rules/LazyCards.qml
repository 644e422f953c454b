pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.Backend
import "../controls"

// Keeps the room for a CardStrip, and draws the cards only once they scroll near the view.
Item {
    id: root

    required property ShownCards hand
    property real cardWidth: (Theme.phone ? 40 : 56) * Theme.dp
    property Flickable viewport
    readonly property int count: hand.cards.length
    property bool moved

    // Its place is known only once a frame has laid it out.
    function lookAgain() {
        moved = true;
        Window.window?.update();
    }

    function loadIfNear() {
        // Its row has gone. BackgroundLoader says why nothing may be built in it.
        if (!Window.window)
            return;
        const top = viewport ? mapToItem(viewport, 0, 0).y : 0;
        if (!viewport || (top > -viewport.height && top < 1.5 * viewport.height))
            loader.active = true;
    }

    implicitWidth: count ? cardWidth * (1 + 0.56 * (count - 1)) : 0
    implicitHeight: cardWidth * Theme.cardAspect
    Accessible.role: Accessible.Graphic
    Accessible.name: hand.spoken
    Window.onWindowChanged: lookAgain()
    Component.onCompleted: {
        let ancestor = parent;
        while (ancestor && !(ancestor instanceof Flickable))
            ancestor = ancestor.parent;
        viewport = ancestor as Flickable;
        lookAgain();
    }

    Timer {
        id: laidOut

        interval: 1
        onTriggered: {
            root.moved = false;
            root.loadIfNear();
        }
    }
    Connections {
        target: loader.active ? null : root.viewport

        function onContentYChanged() { root.lookAgain(); }
        function onContentHeightChanged() { root.lookAgain(); }
        function onHeightChanged() { root.lookAgain(); }
    }
    Connections {
        target: root.moved ? root.Window.window : null

        function onAfterAnimating() { laidOut.start(); }
    }
    Loader {
        id: loader

        anchors.fill: parent
        active: false
        opacity: status === Loader.Ready ? 1 : 0

        sourceComponent: CardStrip {
            cards: root.hand.cards
            cardWidth: root.cardWidth
        }

        Behavior on opacity { NumberAnimation { duration: Theme.quick } }
    }
}
