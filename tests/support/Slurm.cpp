#include "tests/support/Slurm.h"

#include "tests/support/RealArchive.h"

#include <pwd.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <format>
#include <ranges>

namespace sonograde::test {
namespace {

/// Some releases of Debian give the daemons a suffix.
QString daemonName(const QString &name)
{
    return findTool(name).isEmpty() ? name + "-wlm" : name;
}

fs::path pluginFolder()
{
    return fs::path(findTool("sbatch").toStdString()).parent_path()
           / "../lib/x86_64-linux-gnu/slurm-wlm";
}

} // namespace

Slurm::Slurm()
{
    const std::string folder = m_folder.path();
    fs::permissions(m_folder.write("key", std::string(64, 'k')), fs::perms::owner_read);
    m_folder.write("slurm.conf", std::format(R"(ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={1}
SlurmdPort={2}
SlurmUser={3}
SlurmdUser={3}
PluginDir={4}
AuthType=auth/munge
CredType=cred/munge
AuthInfo=socket={0}/munge
StateSaveLocation={0}/state
SlurmdSpoolDir={0}/spool
SlurmctldPidFile={0}/slurmctld.pid
SlurmdPidFile={0}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=3
PartitionName=all Nodes=localhost Default=YES State=UP
)",
                                             folder, freePort(), freePort(),
                                             getpwuid(getuid())->pw_name, pluginFolder().string()));

    launch(m_daemons[0], "munged",
           {"--foreground", "--force", "--socket", folder + "/munge", "--key-file", folder + "/key",
            "--pid-file", folder + "/munged.pid", "--seed-file", folder + "/seed"});
    std::ignore = QTest::qWaitFor([&] { return fs::exists(m_folder / "munge"); });
    launch(m_daemons[1], daemonName("slurmctld"), {"-D"});
    launch(m_daemons[2], daemonName("slurmd"),
           {"-D", "-N", "localhost", "-d", findTool(daemonName("slurmstepd")).toStdString()});
}

Slurm::~Slurm()
{
    for (QProcess &daemon : m_daemons | std::views::reverse) {
        daemon.terminate();
        daemon.waitForFinished();
    }
}

Run Slurm::array(const std::string &script, int tasks)
{
    QProcess submit;
    launch(submit, "sbatch",
           {"--wait", std::format("--array=1-{}", tasks), "--open-mode=append", "--output",
            m_folder / "log", "--wrap", "unset LD_LIBRARY_PATH LD_PRELOAD; " + script});
    const bool ended = submit.waitForFinished(600'000);
    std::string said = fs::exists(m_folder / "log") ? readFile(m_folder / "log") : "";
    said += submit.readAllStandardError().toStdString();
    for (QProcess &daemon : m_daemons)
        said += daemon.readAllStandardError().right(600).toStdString();
    return {ended ? submit.exitCode() : -1, submit.readAllStandardOutput().toStdString(), said};
}

void Slurm::launch(QProcess &process, const QString &tool,
                   const std::vector<std::string> &arguments) const
{
    prepareTool(process, tool, arguments);
    QProcessEnvironment environment = process.processEnvironment();
    environment.insert("SLURM_CONF", QString::fromStdString(m_folder / "slurm.conf"));
    environment.insert("LD_LIBRARY_PATH", environment.value("LD_LIBRARY_PATH") + ':'
                                              + QString::fromStdString(pluginFolder()));
    environment.insert("LD_PRELOAD",
                       QCoreApplication::applicationDirPath() + "/../lib/libtest_loopback.so");
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    process.start();
}

} // namespace sonograde::test
