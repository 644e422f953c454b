import QtQuick
import QtQuick.Templates as T
import Big2.Backend

// One screen of the stack.
FocusScope {
    id: root

    required property AppViewModel app
    readonly property bool current: T.StackView.status === T.StackView.Active

    // Opens screens/<name>Screen.qml. Like `back`, it ignores the second half of a double tap.
    function open(name: string, properties: var) {
        if (current)
            T.StackView.view.push(Qt.resolvedUrl(`../screens/${name}Screen.qml`), Object.assign({ app: app }, properties));
    }

    function back() {
        if (current)
            T.StackView.view.pop();
    }
}
