// Every Qt module that the window imports, for Qt's deployment tools to find.
import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Dialogs
import QtQuick.Layouts
import QtQuick.Templates
import QtQuick3D

Item {}
