import QtQuick
import Big2
import "../controls"

// A badge at the top right of a portrait.
Badge {
    x: 0.86 * parent.width - width / 2
    y: 0.14 * parent.height - height / 2
    width: Math.max(22 * Theme.dp, 0.3 * parent.width)
}
