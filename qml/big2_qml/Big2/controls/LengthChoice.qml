import QtQuick
import Big2.Backend

// How many deals the next match has.
Segmented {
    required property SetupViewModel setup

    objectName: "length"
    label: qsTr("Length")
    options: setup.lengths.items
    value: setup.deals
    onChosen: deals => setup.setDeals(deals)
}
