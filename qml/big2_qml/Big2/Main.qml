import QtQuick
import QtQuick.Templates as T
import Big2
import Big2.art
import Big2.Backend
import "controls"

T.ApplicationWindow {
    id: root

    required property AppViewModel app
    // All that the first frame did without has been loaded.
    property bool warm
    readonly property bool inCompany: stack.currentItem !== null
        && ((screenNamed("lobbyScreen") ?? screenNamed("onlineScreen")) !== null || screenNamed("tableScreen") !== null && !app.table.practice)
    readonly property bool suspended: Application.state === Qt.ApplicationSuspended

    function urlOf(screen: string): url {
        return Qt.resolvedUrl(`screens/${screen}Screen.qml`);
    }

    function compileTable() {
        nextTable.compile();
    }

    function screenNamed(name: string): Item {
        return stack.find(screen => screen.objectName === name);
    }

    // Takes a screen, or the address of one.
    function showOverHome(screen: var) {
        if (stack.depth > 1)
            stack.replace(stack.get(1), screen, { app: app });
        else
            stack.push(screen, { app: app });
    }

    title: qsTr("Big 2")
    color: Theme.felt
    font.family: Theme.textFamily
    minimumWidth: 340
    minimumHeight: 340
    background: Item {
        Felt {}
        Rim {
            anchors.bottom: parent.bottom
            width: parent.width
            height: Theme.rim + root.bottomPadding
            opacity: (stack.currentItem as View)?.showsRim ? 1 : 0

            Behavior on opacity { NumberAnimation { duration: Theme.slide } }
        }
    }
    onInCompanyChanged: app.device.keepAwake(inCompany)
    // A device that slept through midnight has not run its timers.
    onActiveChanged: if (active) app.career?.refresh()
    onSuspendedChanged: if (suspended) app.device.suspend()

    // The window keeps its content clear of notches and system bars, and the felt runs under them.
    Binding { target: Theme; property: "window"; value: Qt.size(root.width - root.leftPadding - root.rightPadding, root.height - root.topPadding - root.bottomPadding) }
    Binding { target: Theme; property: "pixelRatio"; value: root.Screen.devicePixelRatio }
    Binding { target: Theme; property: "textScale"; value: root.app.settings.textPercent / 100 }
    Binding { target: Theme; property: "stepMs"; value: root.app.settings.stepMs }
    Binding { target: Theme; property: "fourColours"; value: root.app.settings.fourColours }
    Binding { target: Theme; property: "largeCards"; value: root.app.settings.largeCards }
    Binding { target: Theme; property: "leftHanded"; value: root.app.settings.leftHanded }
    Binding { target: Theme; property: "reducedMotion"; value: root.app.settings.reducedMotion }
    Binding { target: Theme; property: "table"; value: root.app.settings.table }
    Binding { target: Theme; property: "cardBack"; value: root.app.settings.cardBack }
    Binding { target: KeyFocus; property: "screen"; value: stack.currentItem }
    Binding { target: KeyFocus; property: "focused"; value: root.activeFocusItem }

    // Screens are loaded by address, so that the first frame waits for Home alone.
    T.StackView {
        id: stack

        anchors.fill: parent
        focus: true
        pushEnter: Fade { entering: true; grows: "zoom"; smallest: 0.6 }
        pushExit: Fade {}
        popEnter: Fade { entering: true }
        popExit: Fade { grows: "zoom"; smallest: 0.6 }
        replaceEnter: Fade { entering: true }
        replaceExit: Fade {}
        // Android closes the game on a Back key that nothing takes. Only Home may do that.
        Keys.onBackPressed: event => event.accepted = true
        Component.onCompleted: push(root.urlOf("Home"), { app: root.app }, T.StackView.Immediate)
    }

    NextTable {
        id: nextTable

        anchors.fill: stack
        app: root.app
        idle: root.warm && !stack.busy
    }

    Connections {
        target: root.app.table

        function onOpened() {
            const table = root.screenNamed("tableScreen");
            if (table)
                stack.pop(table);
            else
                root.showOverHome(nextTable.take());
        }

        function onClosed() {
            stack.pop(null);
        }
    }

    Connections {
        target: root.app.career

        function onReturned(screen: string) {
            root.showOverHome(root.urlOf(screen));
        }
    }

    Connections {
        target: root.app.visit

        function onLobbyOpened() {
            const lobby = root.screenNamed("lobbyScreen");
            const spent = root.screenNamed("tableScreen") ?? root.screenNamed("hostScreen");
            if (lobby)
                stack.pop(lobby);
            else if (spent)
                stack.replace(spent, root.urlOf("Lobby"), { app: root.app });
            else
                stack.push(root.urlOf("Lobby"), { app: root.app });
        }

        function onTallied() {
            stack.push(root.urlOf("Tally"), { app: root.app });
        }

        function onEnded(online: bool) {
            const entrance = root.screenNamed(online ? "onlineScreen" : "nearbyScreen");
            if (online && !entrance)
                root.showOverHome(root.urlOf("Online"));
            else
                stack.pop(entrance);
        }
    }

    Connections {
        target: root.app.online

        function onOpened() {
            if (!root.screenNamed("onlineScreen"))
                stack.push(root.urlOf("Online"), { app: root.app });
        }
    }

    // Built when first wanted, and then kept. Building it inside that change can be a binding loop.
    component OnDemand: Loader {
        required property bool wanted
        required property url file
        required property var given

        onWantedChanged: Qt.callLater(load)
        Component.onCompleted: load()

        function load() {
            if (wanted && status === Loader.Null)
                setSource(file, given);
        }
    }

    OnDemand {
        wanted: root.app.notices.text !== ""
        file: Qt.resolvedUrl("screens/NoticeSheet.qml")
        given: ({ notices: root.app.notices })
    }
    OnDemand {
        wanted: root.app.profile?.hasNews ?? false
        file: Qt.resolvedUrl("profile/MedalNews.qml")
        given: ({ profile: root.app.profile })
    }

    Shortcut {
        sequences: ["F11"]
        autoRepeat: false
        onActivated: root.visibility = root.visibility === Window.FullScreen ? Window.Windowed : Window.FullScreen
    }
}
