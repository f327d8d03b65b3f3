using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text;

namespace Intermezzo
{
    // Neither .NET Standard nor Unity has a reader that fits. This one reads only the library's JSON, which is well
    // formed and compact. A key is the name of a public field, with a small first letter.
    sealed class Json
    {
        static readonly CultureInfo Invariant = CultureInfo.InvariantCulture;

        readonly string text;
        int at;

        Json(string text) { this.text = text; }

        public static Dictionary<string, object> Parse(string text) => (Dictionary<string, object>)new Json(text).Value();

        public static T As<T>(object parsed) => (T)As(typeof(T), parsed);

        public static string Write(object value)
        {
            if (value == null) return "null";
            if (value is string) return Quote((string)value);
            if (value is bool) return (bool)value ? "true" : "false";
            if (value is IFormattable) return ((IFormattable)value).ToString(null, Invariant);
            var map = value as IDictionary;
            if (map != null) return Members(map.Keys.Cast<string>().Select(key => Quote(key) + ":" + Write(map[key])));
            if (value is IEnumerable) return "[" + string.Join(",", ((IEnumerable)value).Cast<object>().Select(Write)) + "]";
            return Members(value.GetType().GetFields().Where(field => field.GetValue(value) != null)
                .Select(field => Quote(Key(field)) + ":" + Write(field.GetValue(value))));
        }

        static string Members(IEnumerable<string> members) => "{" + string.Join(",", members) + "}";

        static string Key(FieldInfo field) => char.ToLowerInvariant(field.Name[0]) + field.Name.Substring(1);

        static string Quote(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char c in text)
            {
                if (c < ' ' || c == '"' || c == '\\') quoted.Append("\\u").Append(((int)c).ToString("x4", Invariant));
                else quoted.Append(c);
            }
            return quoted.Append('"').ToString();
        }

        static object As(Type type, object parsed)
        {
            if (parsed == null || type.IsInstanceOfType(parsed)) return parsed;
            if (type.IsPrimitive) return Convert.ChangeType(parsed, type, Invariant);
            object made = Activator.CreateInstance(type);
            Type element = type.GetGenericArguments().LastOrDefault();
            if (made is IList)
            {
                foreach (object item in (IList)parsed) ((IList)made).Add(As(element, item));
                return made;
            }
            var members = (Dictionary<string, object>)parsed;
            if (made is IDictionary)
            {
                foreach (var member in members) ((IDictionary)made).Add(member.Key, As(element, member.Value));
                return made;
            }
            foreach (FieldInfo field in type.GetFields())
            {
                object value;
                if (members.TryGetValue(Key(field), out value)) field.SetValue(made, As(field.FieldType, value));
            }
            return made;
        }

        object Value()
        {
            if (Take('"')) return RestOfString();
            if (Take('['))
            {
                var items = new List<object>();
                for (; !Take(']'); Take(',')) items.Add(Value());
                return items;
            }
            if (Take('{'))
            {
                var members = new Dictionary<string, object>();
                for (; !Take('}'); Take(','))
                {
                    var key = (string)Value();
                    Take(':');
                    members[key] = Value();
                }
                return members;
            }
            int start = at;
            while (text[at] != ',' && text[at] != ']' && text[at] != '}') at++;
            string word = text.Substring(start, at - start);
            if (word == "null") return null;
            if (word == "true" || word == "false") return word == "true";
            long whole;
            if (long.TryParse(word, NumberStyles.Integer, Invariant, out whole)) return whole;
            return double.Parse(word, Invariant);
        }

        string RestOfString()
        {
            var read = new StringBuilder();
            while (!Take('"'))
            {
                if (!Take('\\')) read.Append(text[at++]);
                else if (!Take('u')) read.Append("\b\f\n\r\t\"\\/"["bfnrt\"\\/".IndexOf(text[at++])]);
                else
                {
                    read.Append((char)Convert.ToInt32(text.Substring(at, 4), 16));
                    at += 4;
                }
            }
            return read.ToString();
        }

        bool Take(char c)
        {
            if (text[at] != c) return false;
            at++;
            return true;
        }
    }
}
