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
    Window.onWindowChanged: laidOut.start()
    Component.onCompleted: {
        let ancestor = parent;
        while (ancestor && !(ancestor instanceof Flickable))
            ancestor = ancestor.parent;
        viewport = ancestor as Flickable;
        laidOut.start();
    }

    Timer {
        id: laidOut

        interval: 1
        onTriggered: root.loadIfNear()
    }
    Connections {
        target: loader.active ? null : root.viewport

        function onContentYChanged() { root.loadIfNear(); }
        function onContentHeightChanged() { laidOut.start(); }
        function onHeightChanged() { laidOut.start(); }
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
