// What compiles or integrates keeps off the window's thread.

#include "app/export/output_file.h"
#include "app/panels/lab.h"
#include "app/panels/library.h"
#include "app/panels/model_editor.h"
#include "tests/support.h"

#include <QSettings>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QThread>

#include <cstdlib>

namespace {

/// Each term of a model is an allocation, so this tells which thread has compiled one, whatever the machine's speed.
thread_local std::size_t allocations = 0;

} // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow))
        return memory;
    throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

using namespace clab;
using namespace clab::testing;

namespace {

/// A pendulum of many links, in its angles: long to derive, with little to draw. Each `tag` compiles anew.
std::string chain(const std::string& tag) {
    QString coordinates;
    QString kinetic = "0";
    QString across = "0";
    QString up = "0";
    for (int link = 1; link <= 14; ++link) {
        coordinates += QString("a%1 = %2\n").arg(link).arg(link / 10.0);
        across += QString(" + cos(a%1)*a%1_dot").arg(link);
        up += QString(" + sin(a%1)*a%1_dot").arg(link);
        kinetic += QString(" + (%1)^2 + (%2)^2").arg(across, up);
    }
    return "format = 1\nduration = 0.01\n# " + tag + "\n[coordinates]\n" + coordinates.toStdString() +
           "[energy]\npotential = '-cos(a1)'\nkinetic = '" + kinetic.toStdString() + "'\n";
}

std::string experimentWith(const std::string& source) {
    return "format = 1\nmodel = 'chain'\nsource = '''\n" + source + "'''\n";
}

std::size_t allocationsOf(const std::function<void()>& work) {
    const std::size_t before = allocations;
    work();
    return allocations - before;
}

} // namespace

class WindowThreadTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() {
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    }

    void noWayOfOpeningCompilesHere() {
        const std::size_t compiling = allocationsOf([] { readModelFile(chain("measure"), "chain.toml"); });
        Lab lab;
        lab.gallery()->chooseShelf(0);
        lab.waitForResults();
        const auto open = [&](const std::string& text) {
            writeFile(m_folder.filePath("file.toml"), text);
            lab.library()->open(m_folder.filePath("file.toml"));
        };
        const std::vector<std::pair<std::string, std::function<void()>>> ways{
            {"model", [&] { open(chain("model")); }},
            {"experiment", [&] { open(experimentWith(chain("experiment"))); }},
            {"template", [&] { lab.modelEditor()->startFrom(toQt(chain("template"))); }},
            {"typed", [&] { lab.modelEditor()->type(toQt(chain("typed"))); }},
            {"template", [&] { lab.controller()->undo(); }},
            {"experiment", [&] { lab.controller()->undo(); }},
            {"model", [&] { lab.controller()->undo(); }},
            {"experiment", [&] { lab.controller()->redo(); }},
            {"template", [&] { lab.controller()->redo(); }}};
        for (const auto& way : ways) {
            const std::size_t here = allocationsOf([&] {
                way.second();
                while (lab.modelEditor()->pending() || lab.busy())
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            });
            QCOMPARE(lab.results()->experiment().model->description().source, chain(way.first));
            QVERIFY2(here < compiling / 2,
                     qPrintable(QString("%1: %2 of %3").arg(toQt(way.first)).arg(here).arg(compiling)));
        }
    }

    void aChoiceCompilesElsewhere() {
        Model::Description description = findModel("pendulum")->description();
        std::atomic<QThread*> compiler = nullptr;
        description.declare = [&compiler, declare = description.declare](auto&... parts) {
            compiler = QThread::currentThread();
            declare(parts...);
        };
        const Experiment experiment = Experiment::of(std::make_shared<const Model>(description));
        Lab lab;
        lab.open(experiment, experiment);
        lab.waitForResults();
        QVERIFY(compiler.exchange(nullptr) != thread());
        lab.parameters()->find("link")->choose(1);
        lab.waitForResults();
        QVERIFY(compiler != nullptr && compiler != thread());
    }

    void thePlayheadIsReadElsewhereAndTheNewestWins() {
        Lab lab;
        lab.gallery()->chooseShelf(0);
        lab.waitForResults();
        lab.playback()->setPlaying(false);
        const QSignalSpy moved(lab.stage(), &Stage::timeChanged);
        for (int step = 1; step <= 50; ++step)
            lab.playback()->seek(step / 10.0);
        QCOMPARE(moved.size(), 0);
        lab.waitForResults();
        QCOMPARE(lab.stage()->time(), 5);
        QVERIFY(moved.size() <= 2);
    }
};

QTEST_GUILESS_MAIN(WindowThreadTest)
#include "window_thread_test.moc"
