import QtQuick
import Big2.Backend

// What a phone's camera reads to open the table's page. The picture has its own quiet margin.
Image {
    required property LobbyViewModel lobby

    objectName: "qrCode"
    visible: lobby.link !== ""
    source: lobby.qrCode
    fillMode: Image.PreserveAspectFit
    mipmap: true
    Accessible.role: Accessible.Graphic
    Accessible.name: qsTr("QR code of %1").arg(lobby.link)
}
