using System.Diagnostics;
using Intermezzo;

using var tavern = new Challenges(new Opening
{
    SavePath = "tavern.save",
    Settings = File.ReadAllBytes("tavern/tavern.json"),
    SkinPath = "tavern/skin",
    Keys = new OpenRequest { Arcade = true },
});
tavern.Paid += payout => Console.WriteLine($"Won {payout.Reward.GetValueOrDefault("gold")} gold");
tavern.Happened += happened => Console.WriteLine(happened.Text);

while (true)
{
    do tavern.Update(0.1); while (tavern.View?.Play?.Waiting == true); // a game with frames calls it once in each
    if (!tavern.Showing) tavern.Send(new InputRequest { Input = new GameInput { Control = Control.Menu } });
    if (tavern.View is { } view) Show(view);
    Console.WriteLine($"Gold: {tavern.Wallet.GetValueOrDefault("gold")}. Type a number, a move, back or quit, or press Enter.");
    var thinking = Stopwatch.StartNew();
    string? line = Console.ReadLine();
    tavern.Update(thinking.Elapsed.TotalSeconds);
    if (line is null or "quit") break;
    var input = line switch
    {
        "" => new GameInput { Control = Control.Confirm },
        "back" => new GameInput { Control = Control.Cancel },
        _ when int.TryParse(line, out int row) => new GameInput { Control = Control.Pick, Index = row - 1 },
        _ => new GameInput { Control = Control.Type, Text = line },
    };
    if (tavern.Send(new InputRequest { Input = input }).Error is { } refusal) Console.WriteLine(refusal.Message);
}

static void Show(View view)
{
    Console.WriteLine($"\n== {view.Title}");
    var rows = view.List?.Items.Select(item => item.Title) ?? view.Detail?.Tiers.Select(tier => $"{tier.Label}: {tier.Reward}") ?? [];
    foreach (string row in rows.Select((text, i) => $"{i + 1}. {text}")) Console.WriteLine(row);
    if (view.Play is not { Grid: var grid } play) return;
    foreach (var (label, cells) in grid.RowLabels.Zip(grid.Cells.Chunk((int)grid.Columns)))
    {
        var letters = cells.Select(cell => cell.Piece?.Letter ?? (cell.Marks?.Contains(Mark.Wall) == true ? "#" : "."));
        Console.WriteLine($"{label} {string.Join(' ', letters)}");
    }
    Console.WriteLine($"  {string.Join(' ', grid.ColumnLabels)}\n{play.Question?.Text ?? play.End?.Title ?? play.Goal ?? play.Status}");
}
