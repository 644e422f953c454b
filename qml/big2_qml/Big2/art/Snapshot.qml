import QtQuick

// A picture of `subject`, taken only without a GPU, where paths are dear to draw again and again.
// A layer would not do: that renderer repaints every layer in every frame.
Image {
    id: root

    required property Item subject
    // Changes whenever the subject's look does. While it is empty, the subject is not ready.
    required property string look
    readonly property string wanted: look && GraphicsInfo.api === GraphicsInfo.Software && width >= 1 && height >= 1 && Window.window?.visible ? [look, width, height, Screen.devicePixelRatio].join() : ""
    // The picture, and what it is of.
    property var kept: null
    readonly property bool taken: wanted !== "" && wanted === kept?.wanted

    function take() {
        // By the time of the answer, this item and its names may be gone.
        const self = root, asked = wanted;
        if (asked && !taken)
            subject.grabToImage(grabbed => self.kept = { grabbed, wanted: asked });
    }

    source: kept?.grabbed.url ?? ""
    cache: false
    onWantedChanged: Qt.callLater(take)
    // The garbage collector does not know how large it is, and would take its time.
    Component.onDestruction: kept?.grabbed.destroy()
}
