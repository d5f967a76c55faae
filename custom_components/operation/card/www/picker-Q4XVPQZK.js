// Built from frontend/ by `npm run build`. Do not edit.
import{a as o}from"./chunk-FOMCVH45.js";import"./chunk-UUV7BKR2.js";import"./chunk-F42U5HPW.js";import"./chunk-ZLGY4MVH.js";import"./chunk-AJTS3KZO.js";export{o as picker};
