pragma ComponentBehavior: Bound
import QtQuick
import Big2
import Big2.Backend
import "../controls"

// Builds a picture beside the window, for as long as it takes to draw it, and says what became of it.
Item {
    id: root

    required property Page page
    required property PicturesViewModel pictures
    property alias subject: studio.sourceComponent
    property url file

    function askWhere() {
        dialog.source = "";
        dialog.setSource("PictureDialog.qml", { suggested: pictures.suggestedFile() });
    }

    // With no file, the picture goes to the clipboard.
    function take(destination: url) {
        file = destination;
        pictures.forgetNotice();
        studio.active = true;
    }

    // Cards are built between frames, and court cards are drawn on another thread.
    function loading(item: var): bool {
        const status = item.status;
        return (item instanceof Loader && status === Loader.Loading) || (item instanceof Image && status === Image.Loading) || item.children.some(loading);
    }

    Component.onCompleted: pictures.forgetNotice()

    Loader {
        id: studio

        x: -2 * width
        active: false
        onLoaded: shutter.restart()
    }
    Timer {
        id: shutter

        interval: 30
        onTriggered: {
            // The player has left the screen meanwhile.
            if (!root.Window.window)
                return;
            if (root.loading(studio))
                return restart();
            (studio.item as Item).grabToImage(grabbed => {
                root.pictures.keep(grabbed.image, root.file);
                studio.active = false;
            });
        }
    }
    PictureNotice {
        x: (root.page.body.width - width) / 2
        y: root.page.body.y + root.page.body.height - height - Theme.gap
        pictures: root.pictures
        room: root.page.body.width - 2 * root.page.edge
    }
    Loader { id: dialog }
    Connections {
        target: dialog.item

        function onChosen(file: url) {
            root.take(file);
        }
    }
}
