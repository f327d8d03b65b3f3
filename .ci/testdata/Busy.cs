// A game that calls the library while its runtime is busy with signals: other threads make garbage, and faults
// become exceptions. It prints "ok" if it lives through that.
using System;
using System.Diagnostics;
using System.Threading;

static class Busy
{
    static object nothing = null;
    static int zero = 0;

    // The threads end before the program does, since Mono cannot throw on one while it shuts down.
    static volatile bool done;

    static Thread Repeat(Action work)
    {
        var thread = new Thread(() => { while (!done) work(); });
        thread.Start();
        return thread;
    }

    static void Fault()
    {
        try { nothing.GetHashCode(); } catch (NullReferenceException) { }
        try { zero = 1 / zero; } catch (DivideByZeroException) { }
    }

    static void Play(TimeSpan duration)
    {
        using (var game = new Intermezzo())
        {
            game.Exchange("{\"op\":\"open\",\"arcade\":true}");
            for (var watch = Stopwatch.StartNew(); watch.Elapsed < duration;)
            {
                if (game.Exchange("{\"op\":\"advance\",\"ms\":16}").Contains("\"error\"")) throw new Exception("refused");
                for (int n = 0; n < 200; n++) GC.KeepAlive(n.ToString());
                Fault();
            }
        }
    }

    static void Main()
    {
        var kept = new object[5000];
        int next = 0;
        Thread[] threads = { Repeat(() => kept[next++ % kept.Length] = new byte[200]), Repeat(() => { Fault(); GC.Collect(0); Thread.Sleep(1); }) };
        Play(TimeSpan.FromSeconds(3));
        done = true;
        foreach (Thread thread in threads) thread.Join();
        Console.WriteLine("ok");
    }
}
