// A gold mine that runs by itself, and now and then turns up a chess challenge.
//
//     go build -buildmode=c-shared -o examples/csharp/libintermezzo.so ./cmd/libintermezzo
//     mcs -out:examples/csharp/mine.exe examples/csharp/*.cs
//     mono examples/csharp/mine.exe [SAVE_FILE]

using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading;

sealed class Mine : IDisposable
{
    // A real game would wait many minutes for a discovery.
    const string Settings = @"
        ""economy"": ""host"", ""keepUnfinished"": true, ""minRank"": 0, ""meanWaitMs"": 5000,
        ""games"": [
            {""id"": ""door"", ""weight"": 30, ""story"": {""discovery"": ""Your pick strikes a locked chest.""},
             ""tiers"": [{""id"": ""lock"", ""win"": {""gold"": 1000}}]},
            {""id"": ""chess"", ""story"": {""discovery"": ""The foreman wants a game.""},
             ""tiers"": [{""id"": ""novice"", ""win"": {""gold"": 2000}, ""draw"": {}}, {""id"": ""master"", ""win"": {""gold"": 9000}, ""draw"": {}}]}]";

    readonly Intermezzo challenges = new Intermezzo();
    readonly string path;
    long gold;
    List<string> paid;
    string save;
    bool onScreen;
    long digging; // milliseconds towards the next piece of gold

    Mine(string path)
    {
        this.path = path;
        Json state = Json.Parse(File.Exists(path) ? File.ReadAllText(path) : "{}");
        gold = state["gold"].Number;
        paid = state["paid"].Items.ConvertAll(id => id.Text);
        save = state["challenges"].Text ?? "";
        if (Send("open", $"\"save\":{Json.Quote(save)},{Settings}").Has("error")) Environment.Exit(1);
    }

    public void Dispose() => challenges.Dispose();

    Json Send(string op, string keys)
    {
        Json reply = Json.Parse(challenges.Exchange("{\"op\":\"" + op + "\"," + keys + "}"));
        foreach (Json happened in reply["events"].Items.Where(e => e.Has("log"))) Console.WriteLine(happened["text"].Text);
        if (reply["view"].Exists) Draw(reply["view"]);
        if (reply.Has("view")) onScreen = reply["view"].Exists;
        if (reply["status"].Has("notice")) Console.WriteLine(reply["status"]["notice"].Text + ": type menu.");
        if (reply.Has("error")) Console.WriteLine(reply["error"]["message"].Text);
        if (reply.Has("save") || reply.Has("payouts")) Settle(reply["save"].Text ?? save, reply["payouts"].Items);
        return reply;
    }

    // The save, the gold and the IDs that brought it reach the disk together, and only then do we say "paid".
    // Wherever the program is killed, each payout is thus paid once.
    void Settle(string newSave, List<Json> payouts)
    {
        gold += payouts.Where(payout => !paid.Contains(payout["id"].Text)).Sum(payout => payout["reward"]["gold"].Number);
        paid = payouts.ConvertAll(payout => payout["id"].Text);
        save = newSave;
        Write();
        if (paid.Count > 0) Send("paid", "\"id\":" + Json.Quote(paid[0])); // its reply brings the rest again
    }

    void Write()
    {
        string draft = path + ".new", ids = string.Join(",", paid.Select(Json.Quote));
        byte[] bytes = Encoding.UTF8.GetBytes("{" + $"\"gold\":{gold},\"paid\":[{ids}],\"challenges\":{Json.Quote(save)}" + "}");
        using (FileStream file = File.Create(draft))
        {
            file.Write(bytes, 0, bytes.Length);
            file.Flush(flushToDisk: true);
        }
        if (File.Exists(path)) File.Replace(draft, path, null);
        else File.Move(draft, path);
    }

    // An engine would call this from Update or _Process.
    void Tick(long milliseconds)
    {
        Send("advance", "\"ms\":" + milliseconds);
        if (onScreen || (digging += milliseconds) < 1000) return;
        gold += digging / 1000;
        digging %= 1000;
        Write();
    }

    void Command(string line)
    {
        int number;
        if (line == "menu") Input("menu");
        else if (!onScreen) Console.WriteLine("Gold: " + gold);
        else if (line == "") Input("confirm");
        else if (line == "back") Input("cancel");
        else if (int.TryParse(line, out number)) Input("pick", ",\"index\":" + (number - 1));
        else Input("type", ",\"text\":" + Json.Quote(line));
    }

    void Input(string control, string keys = "") => Send("input", "\"input\":{\"control\":\"" + control + "\"" + keys + "}");

    static void Draw(Json view)
    {
        Console.WriteLine("\n== " + view["title"].Text);
        int number = 0;
        foreach (Json item in view["list"]["items"].Items) Console.WriteLine($"{++number}. {item["title"].Text}");
        foreach (Json tier in view["detail"]["tiers"].Items)
        {
            string mark = number++ == view["detail"]["selected"].Number ? " (Enter accepts)" : "";
            Console.WriteLine($"{number}. {tier["label"].Text}: {tier["reward"].Text}{mark}");
        }
        if (!view.Has("play")) return;

        Json play = view["play"], grid = play["grid"];
        int columns = (int)grid["columns"].Number;
        for (int row = 0; row < grid["rows"].Number; row++)
        {
            var letters = grid["cells"].Items.GetRange(row * columns, columns).Select(cell => cell["piece"]["letter"].Text ?? ".");
            Console.WriteLine(grid["rowLabels"].Items[row].Text + " " + string.Join(" ", letters));
        }
        Console.WriteLine("  " + string.Join(" ", grid["columnLabels"].Items.Select(label => label.Text)));
        Console.WriteLine(play.Has("end") ? play["end"]["title"].Text + " Press Enter." : play["turn"].Text + ": " + play["status"].Text);
    }

    static void Main(string[] args)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        Console.WriteLine("Enter shows your gold. Type menu, a number, a move such as e4, resign, back or quit.");
        var lines = new BlockingCollection<string>();
        new Thread(() =>
        {
            for (string line; (line = Console.ReadLine()?.Trim()) != null && line != "quit";) lines.Add(line);
            lines.CompleteAdding();
        }) { IsBackground = true }.Start();

        using (var mine = new Mine(args.Length > 0 ? args[0] : "mine.json"))
        {
            Stopwatch clock = Stopwatch.StartNew();
            for (long last = 0; !lines.IsCompleted;)
            {
                string line;
                bool typed = lines.TryTake(out line, 100);
                long now = clock.ElapsedMilliseconds;
                mine.Tick(now - last);
                last = now;
                if (typed) mine.Command(line);
            }
        }
    }
}
