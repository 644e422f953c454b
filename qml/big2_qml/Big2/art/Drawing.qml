import QtQuick
import QtQuick.Shapes

// Paths on a grid of their own (`width` by `height` units), scaled to fit and centred in the parent.
Shape {
    x: (parent.width - width) / 2
    y: (parent.height - height) / 2
    scale: Math.min(parent.width / width, parent.height / height)
    // The one GPU renderer that antialiases without multisampling.
    preferredRendererType: Shape.CurveRenderer
}
