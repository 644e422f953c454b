import QtQuick
import Big2

// Holds one of Qt's file dialogs. Load it on demand: those dialogs bring a whole style along.
Item {
    signal ready

    Component.onCompleted: {
        // A sheet that is fading out can still ask, after its screen has gone.
        if (!Window.window)
            return;
        // Where the system has no dialog, Qt draws one in the window's palette. It must be a light
        // one, because the list of places is always written in black.
        Object.assign(Window.window.palette, {
            window: Theme.cardFace,
            windowText: Theme.ink,
            base: Theme.cardFace,
            alternateBase: Theme.text,
            text: Theme.ink,
            button: Theme.gold,
            buttonText: Theme.ink,
            highlight: Theme.felt,
            highlightedText: Theme.text,
            accent: Theme.felt,
            light: Theme.text,
            midlight: Theme.text,
            mid: Theme.cardEdge,
            dark: Theme.felt
        });
        ready();
    }
}
