// Built from frontend/ by `npm run build`. Do not edit.
import{a as o}from"./chunk-LO6HA6CF.js";import"./chunk-WBU5CG7P.js";import"./chunk-6BJE5FPM.js";import"./chunk-J4KENU7U.js";import"./chunk-WXB4ZDQU.js";export{o as picker};
