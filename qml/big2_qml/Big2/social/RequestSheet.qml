import QtQuick

// An EntrySheet whose line goes to the server, which either takes it or says why not.
EntrySheet {
    id: root

    onAboutToHide: online.social.forgetProblem()

    Connections {
        target: root.online.social
        enabled: root.visible

        function onChanged() {
            root.problem = root.online.social.problem || root.problem;
        }

        function onDone() {
            root.close();
        }
    }
}
