using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text.RegularExpressions;

/// <summary>
/// Just enough JSON to read replies, since Unity, Godot and Mono share no reader. A key that is
/// absent gives an empty value, so that reply["status"]["notice"].Text is simply null.
/// </summary>
public sealed class Json
{
    static readonly Regex Token = new Regex(@"""(?>[^""\\]+|\\.)*""|[{}\[\]]|[^\s,:{}\[\]]+");
    static readonly Json Absent = new Json();

    readonly Dictionary<string, Json> members = new Dictionary<string, Json>();

    public List<Json> Items { get; } = new List<Json>();
    public string Text { get; private set; }

    /// <summary>False for an absent key and for null.</summary>
    public bool Exists => this != Absent;
    public long Number => Exists ? long.Parse(Text, CultureInfo.InvariantCulture) : 0;
    public bool Has(string key) => members.ContainsKey(key);
    public Json this[string key] => Has(key) ? members[key] : Absent;

    public static string Quote(string text) =>
        "\"" + Regex.Replace(text, @"[""\\\x00-\x1f]", found => found.Value[0] < ' ' ? $"\\u{(int)found.Value[0]:x4}" : "\\" + found.Value) + "\"";

    public static Json Parse(string text)
    {
        Match token = Token.Match(text);
        return Read(ref token);
    }

    static Json Read(ref Match token)
    {
        if (!token.Success) throw new FormatException("The JSON ends too early.");
        string first = token.Value;
        token = token.NextMatch();
        if (first == "null") return Absent;
        if (first != "{" && first != "[") return new Json { Text = first[0] == '"' ? Regex.Unescape(first.Substring(1, first.Length - 2)) : first };

        var value = new Json();
        while (token.Value != "}" && token.Value != "]")
        {
            if (first == "[") value.Items.Add(Read(ref token));
            else value.members[Read(ref token).Text] = Read(ref token);
        }
        token = token.NextMatch();
        return value;
    }
}
