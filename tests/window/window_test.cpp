// Runs the tst_*.qml files beside it on the real window. Any warning fails the run, wherever it arises.

#include "app/export/graphics.h"
#include "app/export/output_file.h"
#include "app/panels/lab.h"
#include "app/qml_plugins.h"
#include "core/mechanics/equations.h"

#include <QAccessible>
#include <QClipboard>
#include <QCursor>
#include <QGuiApplication>
#include <QMimeData>
#include <QQmlEngine>
#include <QQuickItem>
#include <QQuickWindow>
#include <QScreen>
#include <QSettings>
#include <QTemporaryDir>
#include <QtQuickTest>

/// What the QML tests cannot do themselves.
class Harness : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString folder READ folder CONSTANT)

public:
    QString folder() const { return m_folder.path(); }

    Q_INVOKABLE clab::Lab* newLab() { return new clab::Lab(this); }
    Q_INVOKABLE static void waitForResults(clab::Lab* lab) { lab->waitForResults(); }

    /// Waits for a frame that begins after this call. TestCase.waitForRendering of Qt 6.4 corrupts the heap: the render
    /// thread writes to its QSignalSpy while that is destroyed.
    Q_INVOKABLE static bool waitForFrame(QQuickWindow* window) {
        bool isDrawn = false;
        const QObject receiver;
        const auto await = [&] { // on the render thread, while this one stands still
            connect(
                window, &QQuickWindow::frameSwapped, &receiver, [&isDrawn] { isDrawn = true; }, Qt::QueuedConnection);
        };
        connect(window, &QQuickWindow::beforeSynchronizing, &receiver, await, Qt::DirectConnection);
        window->update();
        return QTest::qWaitFor([&] { return isDrawn || !window->isVisible(); }, 30000);
    }

    Q_INVOKABLE static QString readText(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    /// As other editors save: a new file takes the old one's place.
    Q_INVOKABLE static void writeText(const QString& path, const QString& text) {
        clab::writeFile(path, text.toStdString());
    }

    Q_INVOKABLE static int setting(const QString& name, int fallback) {
        return qEnvironmentVariableIsSet(qPrintable(name)) ? qEnvironmentVariableIntValue(qPrintable(name)) : fallback;
    }

    /// Whatever under `root` takes the mouse now.
    Q_INVOKABLE static QList<QQuickItem*> targets(QQuickItem* root) {
        QList<QQuickItem*> found;
        for (QQuickItem* child : root->childItems()) {
            if (!child->isVisible() || !child->isEnabled())
                continue;
            if (child->acceptedMouseButtons() != Qt::NoButton && !child->inherits("QQuickText") && child->width() > 2)
                found.append(child);
            found += targets(child);
        }
        return found;
    }

    Q_INVOKABLE static void dropFile(QQuickItem* item, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint at = item->mapToScene({20, 20}).toPoint();
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(item->window(), &enter);
        QCoreApplication::sendEvent(item->window(), &drop);
    }

    /// What a screen reader finds in the window: "role: name" for each thing that is shown.
    Q_INVOKABLE static QStringList accessibleTexts(QQuickWindow* window) {
        QStringList texts;
        for (QAccessibleInterface* thing : accessibleIn(QAccessible::queryAccessibleInterface(window)))
            texts.append(QString("%1: %2").arg(QMetaEnum::fromType<QAccessible::Role>().valueToKey(thing->role()),
                                               thing->text(QAccessible::Name)));
        return texts;
    }

    /// As a screen reader would: sets a number or a text, or does an action. False if there is no such thing.
    Q_INVOKABLE static bool useAccessible(QQuickWindow* window, const QString& roleAndName, const QString& how,
                                          const QVariant& value) {
        QAccessibleInterface* thing = accessibleIn(QAccessible::queryAccessibleInterface(window))
                                          .value(accessibleTexts(window).indexOf(roleAndName));
        if (thing == nullptr)
            return false;
        if (how == "number")
            thing->valueInterface()->setCurrentValue(value);
        else if (how == "text")
            thing->setText(QAccessible::Value, value.toString());
        else
            thing->actionInterface()->doAction(how);
        return true;
    }

    Q_INVOKABLE static QSize sizeOf(const QImage& image) { return image.size(); }
    Q_INVOKABLE static QString clipboardText() { return QGuiApplication::clipboard()->text(); }
    Q_INVOKABLE static QSize clipboardSize() { return QGuiApplication::clipboard()->image().size(); }
    Q_INVOKABLE static QSize imageSize(const QString& path) { return QImage(path).size(); }
    /// A channel of the first run, at the time that is shown.
    Q_INVOKABLE static double shown(clab::Lab* lab, const QString& channel) {
        const clab::Stage& stage = *lab->stage();
        return stage.samples()[0].channels[stage.results().recipes()[0].equations->channelIndex(channel.toStdString())];
    }

    Q_INVOKABLE static int bodyPixelsInFile(const QString& path) { return bodyPixels(QImage(path)); }

    Q_INVOKABLE static int bodyPixelsIn(QQuickItem* item) {
        return bodyPixels(item->window()->grabWindow().copy(item->mapRectToScene(item->boundingRect()).toRect()));
    }

    /// Every visible item under `root` whose name starts so.
    Q_INVOKABLE static QList<QQuickItem*> visibleItems(QQuickItem* root, const QString& prefix) {
        QList<QQuickItem*> found;
        for (QQuickItem* child : root->childItems())
            if (child->isVisible())
                found += (child->objectName().startsWith(prefix) ? QList{child} : visibleItems(child, prefix));
        return found;
    }

public slots:
    void applicationAvailable() {
        for (const char* place : {"XDG_RUNTIME_DIR", "HOME", "XDG_CONFIG_HOME"}) // so that nothing is written elsewhere
            qputenv(place, m_folder.path().toUtf8());
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
        QCoreApplication::setOrganizationName("test");
        clab::Graphics::prepare();
        QAccessible::setActive(true);
        // Beside the tests' pointer, the real one would hover over whatever appears under it.
        QCursor::setPos(QGuiApplication::primaryScreen()->geometry().bottomRight());
    }

    void qmlEngineAvailable(QQmlEngine* engine) {
        static const int registered =
            qmlRegisterSingletonType<Harness>("Testing", 1, 0, "Harness", [this](QQmlEngine*, QJSEngine*) {
                QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
                return this;
            });
        QVERIFY(registered >= 0);
        connect(engine, &QQmlEngine::warnings, this, [this] { warned = true; });
    }

public:
    bool warned = false;

private:
    static QList<QAccessibleInterface*> accessibleIn(QAccessibleInterface* parent) {
        QList<QAccessibleInterface*> found;
        for (int i = 0; i < parent->childCount(); ++i)
            if (QAccessibleInterface* child = parent->child(i); !child->state().invisible)
                found += QList{child} + accessibleIn(child);
        return found;
    }

    /// Bodies are yellow, and only the 3D view draws that colour.
    static int bodyPixels(const QImage& image) {
        int count = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const QColor color = image.pixelColor(x, y);
                const bool isYellow = color.hue() > 34 && color.hue() < 46 && color.saturation() > 70;
                count += isYellow && color.value() > 190 && color.blue() > 25 ? 1 : 0;
            }
        }
        return count;
    }

    QTemporaryDir m_folder;
};

int main(int argc, char** argv) {
    Harness harness;
    const int failures = quick_test_main_with_setup(argc, argv, "window", nullptr, &harness);
    return failures > 0 || harness.warned ? 1 : 0;
}

#include "window_test.moc"
